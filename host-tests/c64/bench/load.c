/* How long a 1541 makes the player wait, each time with its motor stopped at first. The KERNAL's
 * times are those of the same drive when it says that it is another model. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "bench.h"

#define DISK        "build/corridor.d64"
#define TO_TITLE    "LOAD to the title"
#define TO_MENU     "LOAD to its menu, after the look for progress"
#define IDLE_FRAMES 300

typedef struct {
    const char *name;
    const char *unit;
    double target; /* 0 for none */
    double by_loader[2];
} Row;

static Row rows[32];
static size_t row_count;
static bool is_by_kernal;
static uint64_t began;

static double seconds(void) {
    return (double)(c64_clock() - began) / C64_PAL_HZ;
}

static void note(const char *name, double value, const char *unit, double target) {
    Row *row = rows;
    while (row < rows + row_count && strcmp(row->name, name) != 0) {
        ++row;
    }
    row_count += row == rows + row_count;
    *row = (Row){name, unit, target, {row->by_loader[0], row->by_loader[1]}};
    row->by_loader[is_by_kernal] = value;
}

static void begin(char key) {
    c64_run_frames(IDLE_FRAMES);
    began = c64_clock();
    c64_queue_key(key);
}

/* The title is drawn, and then the DOS looks for the player's progress. */
static double await_title(const char *program) {
    c64_await_start(program);
    run_to("_progress_recall");
    double drawn = seconds();
    c64_settle();
    expect_text("More games");
    return drawn;
}

static void time_start(void) {
    struct stat part = {0};
    C64Drive drive = {.model = is_by_kernal ? "1581" : "1541"};
    note(TO_TITLE, 0, "s", 0); /* these rows come first */
    note(TO_MENU, 0, "s", 0);
    c64_switch_on(&(C64Setup){
        .disk = DISK, .drive = &drive, .is_exact = !is_by_kernal, .options = {"-attach8ro"}});
    began = c64_clock();
    c64_await_run();
    double run = seconds();
    note("LOAD\"*\",8 alone", run, "s", 0);
    c64_await_starter("corridor", "fast_load");
    note("RUN to the logo", seconds() - run, "s", 5);
    c64_await_starter("corridor", is_by_kernal ? "load_part" : "receive_bytes");
    double first = seconds();
    c64_await_starter("corridor", "move_up");
    double loaded = seconds();
    stat("build/starters/corridor.own", &part);
    note("Within Quoridor's file", (double)part.st_size / (loaded - first), "bytes a second", 0);
    double drawn = await_title("corridor");
    note("Unpacking", drawn - loaded, "s", 0);
    note(TO_TITLE, drawn, "s", 20);
    note(TO_MENU, seconds(), "s", 0);
}

static void time_mode(const char *name, char key, const char *way_back) {
    begin(key);
    c64_settle();
    note(name, seconds(), "s", 5);
    press(way_back);
}

static void time_program(const char *name, char key, const char *program) {
    press("g");
    begin(key);
    c64_await_run();
    note(name, await_title(program), "s", 12);
}

static void time_everything(void) {
    time_start();
    time_mode("Help", '?', C64_STOP);
    time_mode("Options", 'o', C64_STOP);
    time_mode("The ladder", 'd', C64_STOP);
    begin('z');
    run_to("_puzzles_run");
    note("The puzzles", seconds(), "s", 5);
    c64_settle();
    note("The puzzles, with the book's contents", seconds(), "s", 0);
    begin('\n');
    c64_settle();
    note("A chapter of puzzles", seconds(), "s", 0);
    press("q");
    time_mode("Leaving the puzzles", *C64_STOP, "");
    time_program("To Animal Shogi", 'a', "animal-shogi");
    time_program("To Line", 'l', "line");
    time_program("To Four players", 'f', "four");
    time_program("To Tsume shogi", 't', "shogi");
    time_program("To Quoridor", 'q', "corridor");
}

void bench_load(void) {
    time_everything();
    is_by_kernal = true;
    time_everything();
    for (const Row *row = rows; row < rows + row_count; ++row) {
        int places = *row->unit == 's';
        printf("%s: %.*f %s (by the KERNAL %.*f)", row->name, places, row->by_loader[0], row->unit,
               places, row->by_loader[1]);
        if (row->target > 0 && row->by_loader[0] > row->target) {
            printf(", over the %.0f s aimed at", row->target);
        }
        putchar('\n');
    }
}
