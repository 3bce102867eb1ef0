"""The coach at the table: hints, reasons in words, hindsight and practice."""
