"""One look at the table, outside any game: its poses and rulings as JSON, as text and as shapes."""

from engine.report.drawing import base_shapes, report_shapes
from engine.report.pose_lines import piece_named, read_pose_lines
from engine.report.report import Report, make_report
from engine.report.text import report_text

__all__ = [
    "Report",
    "base_shapes",
    "make_report",
    "piece_named",
    "read_pose_lines",
    "report_shapes",
    "report_text",
]
