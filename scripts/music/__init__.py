"""The game's music: its instruments, a notation, and the pieces. See make_music.py."""
