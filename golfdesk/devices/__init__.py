"""Automatic dartboards. There is no Qt here."""
