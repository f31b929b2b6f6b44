"""The translations, and a made-up language to find text outside them."""
