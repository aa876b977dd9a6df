#include "shell/core/record.h"

Record record;
uint16_t record_ply;

void record_clear(void) {
    record.length = record_ply = 0;
    record.verdict = OUTCOME_NONE;
    game_set_start(record.start);
}

void record_seek(uint16_t ply) {
    if (ply < record_ply) {
        game_rewind();
        record_ply = 0;
    }
    while (record_ply != ply) {
        record_advance();
    }
}

bool record_is_at_end(void) {
    return record_ply == record.length;
}

bool record_is_full(void) {
    return record_ply == RECORD_MAX_PLIES;
}

GameMove record_next_move(void) {
    return record.moves[record_ply];
}

void record_advance(void) {
    GameMove move;

    move = record_next_move();
    ++record_ply;
    game_make(move);
}

void record_retreat(void) {
    record_seek((uint16_t)(record_ply - 1));
}

void record_restore(void) {
    uint16_t ply;

    ply = record_ply;
    record_ply = 0;
    game_set_start(record.start);
    record_seek(ply);
}

void record_add(GameMove move) {
    record.moves[record_ply] = move;
    record_advance();
    record_close(OUTCOME_NONE);
}

void record_close(uint8_t verdict) {
    record.length = record_ply;
    record.verdict = verdict;
}

uint8_t record_outcome(void) {
    if (record_is_at_end() && record.verdict != OUTCOME_NONE) {
        return record.verdict;
    }
    return game_outcome();
}
