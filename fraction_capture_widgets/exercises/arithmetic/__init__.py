"""Questions on comparing and working with fractions and decimals, with stories, reasons and mistakes to find."""
