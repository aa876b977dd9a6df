/* Plays a C64 program in headless VICE from a list of steps: for screenshots and for trying things.
 */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "c64.h"

static const char usage[] =
    "usage: c64-script [--program NAME] [--disk COPY.d64] [--file X.crt|X.prg] [--vice OPTION]\n"
    "                  [--emulator x64|x64sc] [--drive 1541|1571] STEP...\n"
    "Starts the file, or else loads the program from the disk. The steps:\n"
    "  type KEYS    with {return} {up} {down} {left} {right} {delete} {stop} {home}\n"
    "  stick MOVES  u d l r f: one nudge each; U D L R: with fire\n"
    "  settle       run until the program waits for a key\n"
    "  frames N     run for N frames\n"
    "  until TEXT   run until the screen shows TEXT\n"
    "  text         print the screen's text\n"
    "  shot X.png   save a screenshot\n"
    "  start K:NAME press the key K, which starts the program NAME, and follow that one\n"
    "  reads        print the bytes read from the drive since the last such step\n"
    "  clock        print the cycles since power-on\n"
    "  insert X.d64 change the disk of a --drive; eject takes it out\n"
    "  peek LABEL   print 16 bytes from a label (_name for a C variable)\n";

enum {
    COMMAND_DISPLAY = 0x84,
    COMMAND_PALETTE = 0x91,
    WIDTH = 320,
    HEIGHT = 200,
    BORDER = 20,
    WAIT_FRAMES = 6000
};

static void type(const char *keys) {
    static const char *const names[][2] = {{"{return}", "\n"},   {"{up}", C64_UP},
                                           {"{down}", C64_DOWN}, {"{left}", C64_LEFT},
                                           {"{stop}", C64_STOP}, {"{right}", C64_RIGHT},
                                           {"{home}", C64_HOME}, {"{delete}", C64_DELETE}};
    while (*keys) {
        char key[2] = {*keys};
        size_t length = 1;
        for (size_t i = 0; i < sizeof names / sizeof names[0]; ++i) {
            if (strncmp(keys, names[i][0], strlen(names[i][0])) == 0) {
                key[0] = names[i][1][0];
                length = strlen(names[i][0]);
            }
        }
        c64_type(key);
        keys += length;
    }
}

static void move_stick(const char *moves) {
    static const char letters[] = "udlrfUDLR";
    for (; *moves; ++moves) {
        const char *letter = strchr(letters, *moves);
        if (!letter) {
            vice_fail("'%c' is no move of the stick", *moves);
        }
        long index = letter - letters;
        c64_nudge((uint8_t)(index < 5 ? 1 << index : STICK_FIRE | 1 << (index - 5)));
    }
}

static void save_screenshot(const char *path) {
    static const uint8_t indexed[] = {1, 0};
    uint8_t palette[16][3];
    c64_run_frames(2);
    const uint8_t *colours = monitor_request(COMMAND_PALETTE, indexed, 1).bytes + 2;
    for (size_t i = 0; i < 16; ++i) {
        memcpy(palette[i], colours + 4 * i + 1, 3);
    }

    const uint8_t *display = monitor_request(COMMAND_DISPLAY, indexed, 2).bytes;
    const uint8_t *pixels = display + 4 + monitor_long(display) + 4;
    int pitch = monitor_word(display + 4);
    int left = monitor_word(display + 8) - BORDER;
    int top = monitor_word(display + 10) - BORDER;
    if (monitor_word(display + 12) != WIDTH) { /* x64 counts the border as part of the picture */
        left = (pitch - WIDTH) / 2 - BORDER;
        top = (monitor_word(display + 6) - HEIGHT - 1) / 2 - BORDER;
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = WIDTH + 2 * BORDER,
                       .height = HEIGHT + 2 * BORDER,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = 16};
    if (!png_image_write_to_file(&image, path, 0, pixels + top * pitch + left, pitch, palette)) {
        vice_fail("%s: %s", path, image.message);
    }
}

static void peek(const char *label) {
    printf("%s:", label);
    for (uint16_t i = 0; i < 16; ++i) {
        printf(" %02x", c64_peek((uint16_t)(c64_label(label) + i)));
    }
    putchar('\n');
}

static void take_step(const char *step, const char *argument) {
    if (strcmp(step, "type") == 0) {
        type(argument);
    } else if (strcmp(step, "stick") == 0) {
        move_stick(argument);
    } else if (strcmp(step, "frames") == 0) {
        c64_run_frames((unsigned)strtoul(argument, NULL, 10));
    } else if (strcmp(step, "until") == 0) {
        c64_wait_for(argument, WAIT_FRAMES);
    } else if (strcmp(step, "shot") == 0) {
        save_screenshot(argument);
    } else if (strcmp(step, "start") == 0 && strlen(argument) > 2) {
        c64_queue_key(*argument);
        c64_await_program(argument + 2);
    } else if (strcmp(step, "insert") == 0) {
        c64_insert_disk(argument);
    } else if (strcmp(step, "peek") == 0) {
        peek(argument);
    } else {
        vice_fail("there is no step \"%s\"", step);
    }
}

int main(int count, char **words) {
    C64Setup setup = {0};
    C64Drive drive = {0};
    size_t options = 0;
    int next = 1;
    for (; next + 1 < count && words[next][0] == '-'; next += 2) {
        const char *value = words[next + 1];
        if (strcmp(words[next], "--program") == 0) {
            setup.program = value;
        } else if (strcmp(words[next], "--disk") == 0) {
            setup.disk = value;
        } else if (strcmp(words[next], "--file") == 0) {
            setup.file = value;
        } else if (strcmp(words[next], "--drive") == 0) {
            drive.model = value;
            setup.drive = &drive;
        } else if (strcmp(words[next], "--emulator") == 0) {
            setup.is_exact = strcmp(value, "x64sc") == 0;
        } else if (strcmp(words[next], "--vice") == 0 &&
                   options + 1 < sizeof setup.options / sizeof setup.options[0]) {
            setup.options[options++] = value;
        } else {
            break;
        }
    }
    if (next == count || words[next][0] == '-' || (!setup.disk && !setup.file)) {
        fputs(usage, stderr);
        return 2;
    }

    setvbuf(stdout, NULL, _IOLBF, 0);
    c64_start(&setup);
    for (; next < count; ++next) {
        if (strcmp(words[next], "text") == 0) {
            fputs(c64_screen(), stdout);
        } else if (strcmp(words[next], "settle") == 0) {
            c64_settle();
        } else if (strcmp(words[next], "eject") == 0) {
            c64_eject_disk();
        } else if (strcmp(words[next], "clock") == 0) {
            printf("%llu cycles\n", (unsigned long long)c64_clock());
        } else if (strcmp(words[next], "reads") == 0) {
            printf("%u bytes read\n", c64_bytes_read());
        } else if (next + 1 < count) {
            take_step(words[next], words[next + 1]);
            ++next;
        } else {
            vice_fail("\"%s\" needs an argument", words[next]);
        }
    }
    monitor_quit();
    return 0;
}
