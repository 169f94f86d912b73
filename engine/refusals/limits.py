"""The most that the box takes of anything, each well above real use. docs/limits.md explains them."""

PICTURE_PIXELS = 80_000_000
PICTURE_BYTES = 400_000_000

DOCUMENT_BYTES = 1_000_000
"""A TOML file: a table, fleet, deck, scenario or settings."""
DOCUMENT_VALUES = 100_000
SHEET_BYTES = 2_000_000
"""A spreadsheet, uploaded or pasted."""
SHEET_UNPACKED_BYTES = 10_000_000
SHEET_ROWS = 2_000
SHEET_COLUMNS = 2_000
JSON_BYTES = 32_000_000
"""A JSON file such as a calibration, or one entry of an exported game."""
JSON_VALUES = 2_000_000
"""Tiny values cost far more memory than their bytes suggest, so they are counted too."""
ARCHIVE_ENTRIES = 200_000
"""In an imported game."""
ARCHIVE_BYTES = 500_000_000
"""An imported game, unpacked."""
BACKUP_FILES = 50_000
UPLOAD_BYTES = 64_000_000
REQUEST_BYTES = 256_000
"""The body of any request but an upload, which has the limit of its kind of file."""
NESTING = 32

PIECES = 500
TERRAIN = 200
REFERENCES = 200
MARKERS_PER_PIECE = 16
OUTLINE_POINTS = 500
LENGTH_MM = 100_000

DICE = 200
"""In one roll."""
SIDES = 100
"""Of one die."""
CARDS = 500
"""In one deck, counting every copy."""
EVENTS = 10_000
"""From one command. Cards that draw cards could otherwise hold the writer for minutes."""
NAME_LENGTH = 60
NOTE_LENGTH = 2_000

STREAMS_A_PHONE = 6
PLAYERS_STREAMS = 12
"""Of all the streams, those that no spectator can take."""
STREAMS = 48
"""Event streams open at once."""
REQUESTS_PER_SECOND = 100
"""From one address, sustained."""
REQUEST_BURST = 1_000
SLOW_JOBS = 6
"""Reports, exports, imports and PDFs, running or waiting. Each holds a thread that play needs too."""
PHONES = 200

EVIDENCE_PICTURES = 2_000
EVIDENCE_BYTES = 200_000_000
REPORT_PICTURES = 80
EXPORT_PICTURES = 500
"""In an export with pictures, and so the most that one import can push out."""
KEPT_PICTURE_BYTES = 2_000_000

RECORDING_BYTES = 128_000_000
"""Both as a file and unpacked."""
RECORDING_PICTURES = 16
RECORDING_TAPES = 50
RECENT_BYTES = 50_000_000
"""Of pictures held in memory in case a recording is asked for: four of 12 megapixels."""
