"""True-scale PDFs of everything that goes on the table, and advice on how large to make it.

Describe a `job.PrintJob`, and give it to `document.make_pdf`.
"""
