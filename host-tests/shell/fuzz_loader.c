/* libFuzzer's way into the C64's readers. Whatever a file holds, the loader either takes a game
 * that survives a save and a load, or leaves the game in progress as it was. */
#include <assert.h>
#include <string.h>

#include "files.h"
#include "quoridor/rules/rules.h"
#include "scripted/scripted.h"
#include "shell/core/record.h"
#include "shell/files/save_reader.h"
#include "shell/puzzles/book.h"
#include "shell/save/save_writer.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void load_game(void) {
    record = (Record){.level = 1};
    record_clear();
    record_add(game_parse_move("e3h"));
    Record expected = record;
    Position expected_position = position;

    if (save_read("puzzles")) {
        expected = record;
        expected_position = position;
        const bool is_saved = save_write("copy") == FILE_OK && save_read("copy");
        assert(is_saved);
    }
    assert(record.length == expected.length && record.verdict == expected.verdict);
    assert(!memcmp(record.moves, expected.moves, record.length));
    assert(!memcmp(&position, &expected_position, sizeof position));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    disk_format();
    disk_put("puzzles", bytes, size);
    load_game();
    if (book_open()) {
        /* It fails where the bytes are the contents of a split book. */
        const bool is_read = book_choose_part((uint8_t)(book_part_count - 1));
        assert(is_read == (book_entry_count != 0));
    }
    return 0;
}
