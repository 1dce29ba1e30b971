"""A mind outside any town. The program supplies the clock, and says who can hear."""
