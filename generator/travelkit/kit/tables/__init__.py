"""The numbers behind the reference tables: travel times and odds."""
