"""The builder's screen. Python writes its HTML, and ../builder.js sends back what is done to it."""
