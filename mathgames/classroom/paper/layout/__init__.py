"""Typesetting: text, maths and scenes become boxes, and boxes fill pages. Lengths are in mm."""
