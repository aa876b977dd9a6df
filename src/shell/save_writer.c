#include "shell/save_writer.h"

#include "files.h"
#include "shell/message.h"
#include "shell/players.h"
#include "shell/record.h"
#include "shell/save_check.h"

static const char *const results[] = {
#if GAME_SIDES == 2
    "1-0\n", "0-1\n",
#endif
    "1/2-1/2\n", ""};

/* The text is made twice: once to write it, once to compare it with the file. */
static bool is_comparing;
static uint8_t difference;

static void put_byte(uint8_t byte) {
    save_check_add(byte);
    if (!is_comparing) {
        file_write(byte);
    } else if (file_read() != byte) {
        difference = FILE_FAILED;
    }
}

/* Capitals and CR LF are the same text in ASCII and in PETSCII. */
static void put(const char *text) {
    uint8_t character;

    while ((character = (uint8_t)*text) != '\0') {
        ++text;
        if (character >= 'a') {
            character -= 'a' - 'A';
        }
        if (character == '\n') {
            put_byte('\r');
        }
        put_byte(character);
    }
}

static void put_tag(const char *name, const char *value) {
    put_byte('[');
    put(name);
    put(" \"");
    put(value);
    put("\"]\n");
}

static void put_game(void) {
    uint8_t side;
    uint16_t ply;
    const char *check;

    save_check = SAVE_CHECK_START;
    put_tag("format", "1");
    put_tag("game", game_name);
    for (side = 0; side != GAME_SIDES; ++side) {
        put_tag(game_side_names[side], player_kinds[record.is_computer[side]]);
    }
    put_tag("level", number_text(record.level));
    if (record.start[0]) {
        put_tag("position", record.start);
    }
    for (ply = 0; ply != record_ply;) {
        if (!(ply & (GAME_SIDES - 1))) {
            put(number_text((uint16_t)(ply / GAME_SIDES + 1)));
            put_byte('.');
        }
        put_byte(' ');
        put(game_format_move(record.moves[ply]));
        ++ply;
        if (!(ply & (GAME_SIDES - 1)) || ply == record_ply) {
            put("\n");
        }
    }
    if (record_is_at_end()) {
        put(results[record.verdict - RECORD_FIRST_VERDICT]);
    }
    check = number_text(save_check);
    put("# check ");
    put(check);
    put("\n");
}

uint8_t save_write(const char *name) {
    uint8_t status;

    is_comparing = false;
    difference = FILE_OK;
    file_create(name);
    put_game();
    status = file_close();
    if (status) {
        return status;
    }
    is_comparing = true;
    file_open(name);
    put_game();
    if (file_read() != FILE_END) {
        difference = FILE_FAILED;
    }
    status = file_close();
    return status ? status : difference;
}
