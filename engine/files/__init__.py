"""Reading and writing the files that people edit and the box keeps."""
