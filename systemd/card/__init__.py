"""Installs and upgrades from the SD card's boot partition.

This runs as root before anything is installed, so it imports only the standard library.
"""
