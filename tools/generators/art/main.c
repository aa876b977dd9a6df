/* The art converter: gives each tile a code, and writes the art as C. See docs/art.md. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "drawing.h"
#include "encode.h"

#define CODES      256
#define MAX_SHAPES 16
#define MAX_CELLS  (MAX_WIDTH / CELL_SIZE * (MAX_HEIGHT / CELL_SIZE))

static Art art;
static Tile tiles[CODES];
static bool is_used[CODES];
static bool is_shared[CODES]; /* belongs to a picture, so other pictures may use it too */
static Shape shapes[MAX_SHAPES];
static int shape_count;
static uint8_t codes[MAX_DRAWINGS][MAX_CELLS]; /* of each drawing's cells; or a sprite's number */

static int columns_of(const Drawing *drawing) {
    return drawing->pixels.width / CELL_SIZE;
}

static int cells_of(const Drawing *drawing) {
    return columns_of(drawing) * (drawing->pixels.height / CELL_SIZE);
}

static int find_room(const Drawing *drawing, int count) {
    bool is_fixed = drawing->first_code >= 0;
    int run = 0;
    for (int code = is_fixed ? drawing->first_code : art.spare_first; code < CODES; code++) {
        if (is_fixed && is_used[code]) {
            break;
        }
        run = is_used[code] ? 0 : run + 1;
        if (run == count) {
            return code - count + 1;
        }
    }
    art_fail(drawing->file, drawing->line, "no free codes for", drawing->name);
}

static int shared_code(const Drawing *drawing, const Tile *tile) {
    for (int code = 0; code < CODES; code++) {
        if (is_shared[code] && memcmp(&tiles[code], tile, sizeof *tile) == 0) {
            return code;
        }
    }
    return find_room(drawing, 1);
}

static void place_tiles(const Drawing *drawing, uint8_t *cells) {
    bool is_picture = drawing->kind == KIND_PICTURE;
    if (!cells_of(drawing) || drawing->pixels.width % CELL_SIZE ||
        drawing->pixels.height % CELL_SIZE) {
        art_fail(drawing->file, drawing->line, "width and height must be multiples of 8 in",
                 drawing->name);
    }
    int first = is_picture ? 0 : find_room(drawing, cells_of(drawing));
    for (int i = 0; i < cells_of(drawing); i++) {
        Tile tile = encode_tile(drawing, i % columns_of(drawing), i / columns_of(drawing));
        int code = is_picture ? shared_code(drawing, &tile) : first + i;
        tiles[code] = tile;
        is_used[code] = true;
        is_shared[code] = is_picture;
        cells[i] = (uint8_t)code;
    }
}

static void place_shape(const Drawing *drawing, uint8_t *number) {
    if (shape_count == MAX_SHAPES || art.spare[0]) {
        art_fail(drawing->file, drawing->line, "no room for the sprite", drawing->name);
    }
    *number = (uint8_t)shape_count;
    shapes[shape_count++] = encode_shape(drawing);
}

/* Runs of tiles go first, since a picture's tiles can fill any gap that they leave. */
static void place_all(void) {
    for (Kind kind = KIND_TILES; kind <= KIND_SPRITE; kind++) {
        for (int i = 0; i < art.count; i++) {
            if (art.drawings[i]->kind == kind) {
                (kind == KIND_SPRITE ? place_shape : place_tiles)(art.drawings[i], codes[i]);
            }
        }
    }
}

static int end_of_codes(void) {
    int end = CODES;
    while (art.spare[0] && end > art.spare_first && !is_used[end - 1]) {
        end--;
    }
    return end;
}

static void define(const char *prefix, const char *name, const char *suffix, int value) {
    printf("#define %s", prefix);
    for (; *name; name++) {
        putchar(toupper((unsigned char)*name));
    }
    printf("%s %d\n", suffix, value);
}

static void write_header(void) {
    int used = 0;
    for (int code = 0; code < CODES; code++) {
        used += is_used[code];
    }
    printf("/* %d tiles, %d sprites. */\n#include <stdint.h>\n", used, shape_count);
    for (int i = 0; i < art.count; i++) {
        const Drawing *drawing = art.drawings[i];
        if (drawing->kind == KIND_TILES && drawing->first_code < 0) {
            define("TILE_", drawing->name, "", codes[i][0]);
        } else if (drawing->kind == KIND_SPRITE) {
            define("SPRITE_", drawing->name, "", codes[i][0]);
        } else if (drawing->kind == KIND_PICTURE) {
            define("PICTURE_", drawing->name, "_WIDTH", columns_of(drawing));
            define("PICTURE_", drawing->name, "_HEIGHT", drawing->pixels.height / CELL_SIZE);
            printf("extern const uint8_t picture_%s[%d];\n", drawing->name, cells_of(drawing));
        }
    }
    if (art.spare[0]) {
        define("SPARE_", art.spare, "_FIRST", art.spare_first);
        define("SPARE_", art.spare, "_COUNT", end_of_codes() - art.spare_first);
        printf("extern uint8_t spare_%s[];\n", art.spare);
    }
}

static void write_bytes(const uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) {
        printf("%d,", bytes[i]);
    }
    putchar('\n');
}

static void write_tiles(Target target) {
    for (int code = art.spare_first; code < end_of_codes(); code++) {
        write_bytes(tiles[code].bytes[target], ART_TILE_BYTES);
    }
    puts("};");
}

static void write_source(Target target) {
    bool is_c64 = target == TARGET_C64;
    puts("#include <stdint.h>");
    for (int i = 0; i < art.count; i++) {
        if (art.drawings[i]->kind == KIND_PICTURE) {
            printf("const uint8_t picture_%s[] = {\n", art.drawings[i]->name);
            write_bytes(codes[i], cells_of(art.drawings[i]));
            puts("};");
        }
    }
    if (art.spare[0]) {
        printf("uint8_t spare_%s[] = {\n", art.spare);
        write_tiles(target);
        return;
    }
    puts("const uint8_t art_palette[] = {");
    for (int i = 0; i < ART_COLOURS; i++) {
        printf("%d,", art.palette[i]);
    }
    printf("\n};\n%suint8_t art_tiles[] = {\n", is_c64 ? "#pragma data-name(\"CHARSET\")\n" : "");
    write_tiles(target);
    printf("%sconst uint8_t art_sprites[] = {\n",
           is_c64 ? "#pragma rodata-name(\"SPRITES\")\n" : "");
    for (int i = 0; i < shape_count || i == 0; i++) { /* C has no empty arrays */
        write_bytes(shapes[i].bytes[target], ART_SPRITE_BYTES);
    }
    puts("};");
}

int main(int argc, char **argv) {
    const char *form = argc > 2 ? argv[1] : "";
    bool is_header = strcmp(form, "header") == 0;
    bool is_c64 = strcmp(form, "c64") == 0;
    if (!is_header && !is_c64 && strcmp(form, "terminal") != 0) {
        (void)fputs("usage: art header|c64|terminal FILE...\n", stderr);
        return 2;
    }
    for (int i = 2; i < argc; i++) {
        art_read(&art, argv[i]);
    }
    if (!art.has_palette && !art.spare[0]) {
        art_fail(argv[argc - 1], 1, "the art has no palette", NULL);
    }
    place_all();
    puts("/* Written by tools/generators/art: edit the .art files instead. */");
    if (is_header) {
        write_header();
    } else {
        write_source(is_c64 ? TARGET_C64 : TARGET_TERMINAL);
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
