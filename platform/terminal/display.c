#include "terminal/display.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <string.h>

#include "screen.h"
#include "terminal/canvas.h"

#define UPPER_HALF_BLOCK L'\u2580'
#define LOWER_HALF_BLOCK L'\u2584'

/* For each of the C64's colours: the nearest of xterm's 256, one of the basic eight, and
 * whether a terminal with no colour shows it as ink. Among eight, the board's dark grey is green,
 * since as black it would vanish, and the colours drawn on it are chosen to stand out. */
static const struct {
    short of_256;
    short of_8;
    bool is_light;
} palette[16] = {
    {16, COLOR_BLACK, false}, {231, COLOR_WHITE, true},    {160, COLOR_RED, false},
    {116, COLOR_CYAN, true},  {134, COLOR_MAGENTA, false}, {77, COLOR_CYAN, true},
    {26, COLOR_BLUE, false},  {221, COLOR_YELLOW, true},   {130, COLOR_YELLOW, false},
    {94, COLOR_GREEN, false}, {210, COLOR_RED, true},      {238, COLOR_GREEN, false},
    {244, COLOR_WHITE, true}, {157, COLOR_YELLOW, true},   {111, COLOR_CYAN, true},
    {250, COLOR_WHITE, true},
};

static Canvas shown;
static bool is_valid;

static void put(wchar_t character, attr_t attributes, int pair) {
    const chtype lines[] = {[LINE_ACROSS] = ACS_HLINE,         [LINE_DOWN] = ACS_VLINE,
                            [LINE_TOP_LEFT] = ACS_ULCORNER,    [LINE_TOP_RIGHT] = ACS_URCORNER,
                            [LINE_BOTTOM_LEFT] = ACS_LLCORNER, [LINE_BOTTOM_RIGHT] = ACS_LRCORNER};
    cchar_t cell;

    if (character <= LINE_BOTTOM_RIGHT) {
        attributes |= lines[character] & A_ALTCHARSET;
        character = (wchar_t)(lines[character] & A_CHARTEXT);
    }
    setcchar(&cell, (wchar_t[]){character, L'\0'}, attributes, (short)pair, NULL);
    add_wch(&cell);
}

/* Where there are no half blocks, a pair of differing dots becomes a rule. */
static wchar_t half_block(wchar_t block) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ? block : L'=';
}

static void put_in_colour(const Place *place) {
    int ink = COLORS >= 256 ? palette[place->top].of_256 : palette[place->top].of_8;
    int paper = COLORS >= 256 ? palette[place->bottom].of_256 : palette[place->bottom].of_8;
    wchar_t dots = ink == paper ? L' ' : half_block(UPPER_HALF_BLOCK);

    put(place->character ? place->character : dots, A_NORMAL, alloc_pair(ink, paper));
}

/* Dark colours are stippled, and purple paper, which marks a trap, is reversed. */
static void put_without_colour(const Place *place) {
    bool top = palette[place->top].is_light;
    bool bottom = palette[place->bottom].is_light;

    if (place->character) {
        put(place->character, place->bottom == COLOUR_PURPLE ? A_REVERSE : A_NORMAL, 0);
    } else if (top && bottom) {
        put(L' ', A_REVERSE, 0);
    } else if (!top && !bottom) {
        put(L" .':"[2 * (place->top != COLOUR_BLACK) + (place->bottom != COLOUR_BLACK)], A_NORMAL,
            0);
    } else {
        put(half_block(top ? UPPER_HALF_BLOCK : LOWER_HALF_BLOCK), A_NORMAL, 0);
    }
}

static void draw(void) {
    for (int line = 0; line < CANVAS_LINES; ++line) {
        move((LINES - CANVAS_LINES) / 2 + line, (COLS - CANVAS_COLUMNS) / 2);
        for (int x = 0; x < CANVAS_COLUMNS; ++x) {
            (has_colors() ? put_in_colour : put_without_colour)(&shown[line][x]);
        }
    }
}

bool display_fits(void) {
    return COLS >= CANVAS_COLUMNS && LINES >= CANVAS_LINES;
}

void display_invalidate(void) {
    is_valid = false;
    clear();
}

void display_refresh(void) {
    Canvas canvas;

    canvas_compose(canvas);
    if (is_valid && memcmp(canvas, shown, sizeof shown) == 0) {
        return;
    }
    memcpy(shown, canvas, sizeof shown);
    is_valid = true;
    if (display_fits()) {
        draw();
    } else {
        mvprintw(0, 0,
                 "The window is too small.\nIt is %d x %d; the game needs %d x %d.\n"
                 "Enlarge it, or Ctrl-C quits.",
                 COLS, LINES, CANVAS_COLUMNS, CANVAS_LINES);
    }
    refresh();
}
