"""Building a lesson by pointing. Its one truth is the text of an ordinary lesson file."""

from mathgames.play.files import OWN_PREFIX

#: In the teacher's folder: the lesson that was open last, and the address of the school's site.
MEMORY = f"{OWN_PREFIX}builder"
