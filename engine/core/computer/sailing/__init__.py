"""What any captain of ships needs: courses to choose from, sea room, and a quick look at each shot.

All of it is estimated over arrays of poses. A captain confirms its best few with the true judge.
"""
