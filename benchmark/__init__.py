"""Measures the build against its targets: python -m benchmark"""
