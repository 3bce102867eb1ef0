"""Builds what a family double-clicks: a Windows installer, a Debian package or a disk image."""
