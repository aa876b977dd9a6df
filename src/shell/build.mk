# The shell that every game shares.

SHELL_SOURCES := $(wildcard src/shell/*.c)
DEMO_SOURCES := src/shell/demo.c
FONT_ART := src/shell/font.art
