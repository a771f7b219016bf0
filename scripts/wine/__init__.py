"""Building and trying the Windows program on Linux, under Wine."""
