"""Questions on tenths and hundredths, as fractions and as decimals."""
