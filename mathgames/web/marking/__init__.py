"""The marking screen. Python writes its HTML, and ../marking.js sends back its forms."""
