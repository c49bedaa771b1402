"""Maps, flowcharts and charts as SVG."""
