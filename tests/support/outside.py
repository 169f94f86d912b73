"""Tests that need something from outside the project skip without it, but fail in CI."""

import os
import shutil

import pytest


def require(present, what):
    if not present:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{what} is not installed")


def require_program(name):
    require(shutil.which(name), name)
