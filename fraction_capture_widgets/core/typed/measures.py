"""Units of measure, and the ways to type them in English. Each language's `typed_numbers.po` has its own ways."""

from typing import NamedTuple

from ..messages import Message, _

LENGTH, MASS, CAPACITY, TIME, ANGLE, MONEY = "length", "mass", "capacity", "time", "angle", "money"


class Measure(NamedTuple):
    name: Message
    of: str
    ways: str
    """With spaces between. The first is its key in a catalogue."""

    @property
    def key(self) -> str:
        return self.ways.split()[0]


MEASURES = (
    Measure(_("millimeters"), LENGTH, "millimeters millimeter millimetres millimetre mm"),
    Measure(_("centimeters"), LENGTH, "centimeters centimeter centimetres centimetre cm cms"),
    Measure(_("decimeters"), LENGTH, "decimeters decimeter decimetres decimetre dm"),
    Measure(_("meters"), LENGTH, "meters meter metres metre m"),
    Measure(_("kilometers"), LENGTH, "kilometers kilometer kilometres kilometre km kms"),
    Measure(_("inches"), LENGTH, "inches inch in"),
    Measure(_("feet"), LENGTH, "feet foot ft"),
    Measure(_("yards"), LENGTH, "yards yard yd yds"),
    Measure(_("miles"), LENGTH, "miles mile mi"),
    Measure(_("milligrams"), MASS, "milligrams milligram mg"),
    Measure(_("grams"), MASS, "grams gram grammes gramme g"),
    Measure(_("kilograms"), MASS, "kilograms kilogram kilogrammes kilogramme kilos kilo kg kgs"),
    Measure(_("ounces"), MASS, "ounces ounce oz"),
    Measure(_("pounds"), MASS, "pounds pound lb lbs"),
    Measure(_("tons"), MASS, "tons ton tonnes tonne"),
    Measure(_("milliliters"), CAPACITY, "milliliters milliliter millilitres millilitre ml"),
    Measure(_("liters"), CAPACITY, "liters liter litres litre l"),
    Measure(_("teaspoons"), CAPACITY, "teaspoons teaspoon tsp"),
    Measure(_("tablespoons"), CAPACITY, "tablespoons tablespoon tbsp"),
    Measure(_("cups"), CAPACITY, "cups cup"),
    Measure(_("pints"), CAPACITY, "pints pint pt"),
    Measure(_("quarts"), CAPACITY, "quarts quart qt"),
    Measure(_("gallons"), CAPACITY, "gallons gallon gal"),
    Measure(_("seconds"), TIME, "seconds second sec secs s"),
    Measure(_("minutes"), TIME, "minutes minute min mins"),
    Measure(_("hours"), TIME, "hours hour hr hrs h"),
    Measure(_("days"), TIME, "days day"),
    Measure(_("weeks"), TIME, "weeks week"),
    Measure(_("months"), TIME, "months month"),
    Measure(_("years"), TIME, "years year yr yrs"),
    # Keyboards that lack the degree sign offer its two look-alikes.
    Measure(_("degrees"), ANGLE, "degrees degree deg ° º ˚"),
    Measure(_("dollars"), MONEY, "dollars dollar"),
    Measure(_("cents"), MONEY, "cents cent"),
)
