"""What is remembered from one frame to the next."""
