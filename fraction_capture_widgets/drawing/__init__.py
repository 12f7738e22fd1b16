"""Turns state into scenes of plain shapes, and paints a scene on a canvas, as SVG or on paper."""
