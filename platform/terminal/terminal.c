/* Taking over the terminal and giving it back; keys and the clock. */
#include <curses.h>
#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "platform.h"
#include "terminal/display.h"
#include "terminal/hand_over.h"
#include "terminal/interrupt.h"

#define FRAMES_A_SECOND    50
#define FRAME_MILLISECONDS (1000 / FRAMES_A_SECOND)
#define ESCAPE_DELAY_MS    25
#define CONTROL(letter)    ((letter) - '@')
#define ASCII_ESCAPE       27
#define ASCII_DELETE       127

static const struct {
    int key;
    uint8_t event;
} special_keys[] = {
    {KEY_UP, INPUT_UP},
    {KEY_DOWN, INPUT_DOWN},
    {KEY_LEFT, INPUT_LEFT},
    {KEY_RIGHT, INPUT_RIGHT},
    {'\n', INPUT_RETURN},
    {KEY_ENTER, INPUT_RETURN},
    {KEY_BACKSPACE, INPUT_DELETE},
    {'\b', INPUT_DELETE},
    {ASCII_DELETE, INPUT_DELETE},
    {KEY_DC, INPUT_DELETE},
    {ASCII_ESCAPE, INPUT_ESCAPE},
    {KEY_HOME, INPUT_HOME},
    {KEY_F(1), INPUT_F1},
    {KEY_F(3), INPUT_F3},
    {KEY_F(5), INPUT_F5},
    {KEY_F(7), INPUT_F7},
};

void (*terminal_on_interrupt)(void);

static SCREEN *terminal;
static volatile sig_atomic_t stop_signal;

static void give_back(void) {
    if (terminal) {
        endwin();
        delscreen(terminal);
        terminal = NULL;
    }
}

/* Acted on between keys, so that it never cuts a save short. */
static void note_signal(int number) {
    stop_signal = number;
}

static void obey_signal(void) {
    if (stop_signal) {
        give_back();
        if (terminal_on_interrupt) {
            terminal_on_interrupt();
        }
        signal(stop_signal, SIG_DFL);
        raise(stop_signal);
    }
}

static _Noreturn void cannot_start(const char *reason) {
    fprintf(stderr, "corridor: %s\n", reason);
    exit(EXIT_FAILURE);
}

void platform_start(void) {
    const char *locale = setlocale(LC_CTYPE, "");

    /* With no locale set, the terminal is all but sure to speak UTF-8. */
    if (!locale || strcmp(locale, "C") == 0) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    /* The record may have come down a pipe. */
    if (!isatty(STDOUT_FILENO) || (!isatty(STDIN_FILENO) && !freopen("/dev/tty", "r", stdin))) {
        cannot_start("the game needs a terminal (see 'corridor --help' for the other commands)");
    }
    signal(SIGINT, note_signal);
    signal(SIGQUIT, note_signal);
    signal(SIGTERM, note_signal);
    signal(SIGHUP, note_signal);
    terminal = newterm(NULL, stdout, stdin);
    if (!terminal || !tigetstr("cup")) {
        give_back();
        cannot_start("this terminal cannot show the game: check the TERM variable");
    }
    atexit(give_back);
    start_color();
    use_default_colors();
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    curs_set(0);
    screen_init();
}

uint8_t terminal_hand_over(char *binary) {
    endwin();
    execvp(binary, (char *[]){binary, NULL});
    bool is_missing = errno == ENOENT;
    refresh();
    return is_missing ? FILE_MISSING : FILE_FAILED;
}

void platform_exit(void) {
    exit(EXIT_SUCCESS);
}

static uint8_t event_for(int key) {
    if (key == KEY_RESIZE || key == CONTROL('L')) {
        display_invalidate();
    }
    for (size_t i = 0; i < sizeof special_keys / sizeof *special_keys; ++i) {
        if (key == special_keys[i].key) {
            return special_keys[i].event;
        }
    }
    if (key >= 0xC0 && key <= UINT8_MAX) { /* the first byte of a character in UTF-8 */
        return INPUT_FOREIGN;
    }
    return key >= ' ' && key <= '~' ? (uint8_t)key : INPUT_NONE;
}

uint8_t input_poll(void) {
    static uint16_t polled_frame;
    uint8_t event;

    /* The engine polls in commands such as `best` too, where the terminal was never taken over. */
    if (!terminal) {
        return INPUT_NONE;
    }
    obey_signal();
    if (polled_frame != clock_frames()) {
        polled_frame = clock_frames();
        display_refresh();
    }
    event = event_for(getch());
    /* The game stands still while it cannot be seen. */
    while (!display_fits()) {
        clock_wait_frame();
        event_for(getch());
        event = INPUT_NONE;
    }
    return event;
}

static struct timespec now(void) {
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return time;
}

uint16_t clock_frames(void) {
    struct timespec time = now();

    return (uint16_t)(time.tv_sec * FRAMES_A_SECOND + time.tv_nsec / 1000000 / FRAME_MILLISECONDS);
}

uint8_t clock_rate(void) {
    return FRAMES_A_SECOND;
}

void clock_wait_frame(void) {
    obey_signal();
    display_refresh();
    napms(FRAME_MILLISECONDS);
}

uint16_t clock_seed(void) {
    return (uint16_t)(now().tv_nsec / 1000);
}
