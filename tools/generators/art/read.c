/* Reads art files. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "drawing.h"

#define SPACES    " \t\r\n"
#define LINE_SIZE 1024

static const char *const kind_names[] = {"part", "tiles", "picture", "sprite", NULL};
static const char *const colour_names[] = {
    "black", "white",       "red",        "cyan",       "purple",    "green",
    "blue",  "yellow",      "orange",     "brown",      "light-red", "dark-grey",
    "grey",  "light-green", "light-blue", "light-grey", NULL};

typedef struct {
    Art *art;
    const char *file;
    int line;
    Drawing *drawing;
    Plane *plane; /* where rows go */
} Reader;

void art_fail(const char *file, int line, const char *problem, const char *subject) {
    (void)fprintf(stderr, subject ? "%s:%d: %s '%s'\n" : "%s:%d: %s\n", file, line, problem,
                  subject);
    exit(EXIT_FAILURE);
}

static _Noreturn void fail(const Reader *reader, const char *problem, const char *subject) {
    art_fail(reader->file, reader->line, problem, subject);
}

static int index_of(const char *const *names, const char *word) {
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], word) == 0) {
            return i;
        }
    }
    return -1;
}

static const char *next_word(const Reader *reader) {
    const char *word = strtok(NULL, SPACES);
    if (!word) {
        fail(reader, "the line ends too soon", NULL);
    }
    return word;
}

static int to_number(const Reader *reader, const char *word, int most) {
    char *end;
    long number = strtol(word, &end, 10);
    if (*end || number < 0 || number > most) {
        fail(reader, "bad number", word);
    }
    return (int)number;
}

static void read_name(const Reader *reader, char *name) {
    const char *word = next_word(reader);
    size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (word[length] || length >= NAME_SIZE) {
        fail(reader, "bad name", word);
    }
    memcpy(name, word, length + 1);
}

static const Drawing *find_drawing(const Art *art, const char *name) {
    for (int i = 0; i < art->count; i++) {
        if (strcmp(art->drawings[i]->name, name) == 0) {
            return art->drawings[i];
        }
    }
    return NULL;
}

static void set_point(const Reader *reader, Plane *plane, int x, int y, char ink) {
    if (x >= MAX_WIDTH || y >= MAX_HEIGHT) {
        fail(reader, "the drawing is too large", NULL);
    }
    plane->width = x < plane->width ? plane->width : x + 1;
    plane->height = y < plane->height ? plane->height : y + 1;
    if (ink != INKS[ART_CLEAR]) {
        plane->at[y][x] = ink;
    }
}

static void begin_drawing(Reader *reader, Kind kind) {
    Art *art = reader->art;
    Drawing *drawing = art->count < MAX_DRAWINGS ? calloc(1, sizeof *drawing) : NULL;
    if (!drawing) {
        fail(reader, "too many drawings", NULL);
    }
    read_name(reader, drawing->name);
    if (find_drawing(art, drawing->name)) {
        fail(reader, "a second drawing named", drawing->name);
    }
    art->drawings[art->count++] = drawing;
    drawing->kind = kind;
    drawing->file = reader->file;
    drawing->line = reader->line;
    drawing->first_code = -1;
    for (const char *word; (word = strtok(NULL, SPACES)) != NULL;) {
        if (strcmp(word, "multicolour") == 0) {
            drawing->multicolour = true;
        } else if (kind != KIND_SPRITE && strcmp(word, "mixed") == 0) {
            drawing->mixed = true;
        } else if (kind == KIND_SPRITE && strcmp(word, "wide") == 0) {
            drawing->wide = true;
        } else if (kind == KIND_SPRITE && strcmp(word, "tall") == 0) {
            drawing->tall = true;
        } else if (kind == KIND_TILES && strcmp(word, "at") == 0) {
            drawing->first_code = to_number(reader, next_word(reader), 255);
        } else {
            fail(reader, "unknown option", word);
        }
    }
    reader->drawing = drawing;
    reader->plane = &drawing->pixels;
}

static void read_palette(const Reader *reader) {
    for (int i = 0; i < ART_COLOURS; i++) {
        const char *word = next_word(reader);
        reader->art->palette[i] = index_of(colour_names, word);
        if (reader->art->palette[i] < 0) {
            fail(reader, "unknown colour", word);
        }
    }
    reader->art->has_palette = true;
}

static void stamp_plane(const Reader *reader, Plane *to, const Plane *from, int left, int top,
                        bool is_turned) {
    for (int y = 0; y < from->height; y++) {
        for (int x = 0; x < from->width; x++) {
            char ink =
                from->at[is_turned ? from->height - 1 - y : y][is_turned ? from->width - 1 - x : x];
            set_point(reader, to, left + x, top + y, ink ? ink : INKS[ART_CLEAR]);
        }
    }
}

static void read_stamp(const Reader *reader, bool is_turned) {
    const char *word = next_word(reader);
    const Drawing *part = find_drawing(reader->art, word);
    Drawing *drawing = reader->drawing;
    if (!part || part == drawing) {
        fail(reader, "no earlier drawing named", word);
    }
    for (word = next_word(reader); word; word = strtok(NULL, SPACES)) {
        int x = to_number(reader, word, MAX_WIDTH);
        int y = to_number(reader, next_word(reader), MAX_HEIGHT);
        stamp_plane(reader, &drawing->pixels, &part->pixels, x, y, is_turned);
        stamp_plane(reader, &drawing->dots, &part->dots, x / DOT_SIZE, y / DOT_SIZE, is_turned);
        if (!is_turned) {
            stamp_plane(reader, &drawing->letters, &part->letters, x / DOT_SIZE, y / DOT_SIZE,
                        false);
        }
    }
}

static void read_letters(const Reader *reader) {
    int x = to_number(reader, next_word(reader), MAX_WIDTH) / DOT_SIZE;
    int y = to_number(reader, next_word(reader), MAX_HEIGHT) / DOT_SIZE;
    for (const char *letter = next_word(reader); *letter; letter++) {
        if (*letter < '!' || *letter > '~') {
            fail(reader, "letters must be ASCII", NULL);
        }
        set_point(reader, &reader->drawing->letters, x++, y, *letter);
    }
    if (strtok(NULL, SPACES)) {
        fail(reader, "letters cannot hold a space: give each word a line", NULL);
    }
}

static void read_row(const Reader *reader, const char *word) {
    Plane *plane = reader->plane;
    int width = plane->width;
    int y = plane->height;
    int x = 0;
    for (; word; word = strtok(NULL, SPACES)) {
        if (word[strspn(word, INKS)]) {
            fail(reader, "neither a command nor pixels:", word);
        }
        for (; *word; word++) {
            set_point(reader, plane, x++, y, *word);
        }
    }
    if (y > 0 && x != width) {
        fail(reader, "this row is not as wide as the one before", NULL);
    }
}

static void read_line(Reader *reader, char *line) {
    const char *word = strtok(line, SPACES);
    if (!word || word[0] == ';') {
        return;
    }
    int kind = index_of(kind_names, word);
    if (kind >= 0) {
        begin_drawing(reader, (Kind)kind);
    } else if (strcmp(word, "palette") == 0) {
        read_palette(reader);
    } else if (strcmp(word, "spare") == 0) {
        read_name(reader, reader->art->spare);
        reader->art->spare_first = to_number(reader, next_word(reader), 255);
    } else if (!reader->drawing) {
        fail(reader, "no drawing has begun before", word);
    } else if (strcmp(word, "dots") == 0) {
        reader->plane = &reader->drawing->dots;
    } else if (strcmp(word, "stamp") == 0 || strcmp(word, "turned") == 0) {
        read_stamp(reader, word[0] == 't');
    } else if (strcmp(word, "letters") == 0) {
        read_letters(reader);
    } else {
        read_row(reader, word);
    }
}

void art_read(Art *art, const char *file) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    Reader reader = {art, file, 0, NULL, NULL};
    char line[LINE_SIZE];
    FILE *stream = fopen(file, "r");
    if (!stream) {
        fail(&reader, "cannot open the file", NULL);
    }
    while (fgets(line, sizeof line, stream)) {
        size_t skip = strlen(byte_order_mark);
        reader.line++;
        if (strlen(line) == sizeof line - 1) {
            fail(&reader, "the line is too long", NULL);
        }
        read_line(&reader, strncmp(line, byte_order_mark, skip) == 0 ? line + skip : line);
    }
    (void)fclose(stream);
}
