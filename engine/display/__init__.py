"""What a game may ask to have shown: shapes on the chart, and signals on the ring."""
