#include "match/referee.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/random.h"
#include "match/peer.h"
#include "match/results.h"
#include "qtp/words.h"
#include "quoridor/rules/rules.h"
#include "record/reading.h"

/* Small enough for any program's idea of a seed. */
#define LARGEST_SEED 65535

static Peer peers[2];
static MatchGame game;

static void kill_peers(void) {
    peer_kill(&peers[RED]);
    peer_kill(&peers[BLUE]);
}

static void on_signal(int number) {
    (void)number;
    kill_peers();
    _exit(EXIT_FAILURE);
}

static void start_peer(const Match *match, uint8_t player) {
    static const char *const greetings[] = {"boardsize 9", "clear_board", "walls 10"};
    const char *command = match->commands[program_playing(game.number, player)];
    Peer *peer = &peers[player];

    peer_start(peer, command, game.seeds[player], match->timeout);
    for (size_t i = 0; i < sizeof greetings / sizeof *greetings; ++i) {
        if (peer_ask(peer, "%s", greetings[i]) != PEER_AGREED) {
            fail(EXIT_BAD_INPUT, "'%s' failed at '%s': %s", command, greetings[i], peer->reply);
        }
    }
}

static bool forfeit(uint8_t player, const char *offence) {
    game.outcome = OPPONENT(player);
    game.is_forfeit = true;
    snprintf(game.ending, sizeof game.ending, "%s %s at move %u: %s", player_names[player], offence,
             record.length + 1, peers[player].reply);
    return false;
}

static bool tell_move(uint8_t listener, Move move) {
    char offence[32];
    PeerAnswer answer =
        peer_ask(&peers[listener], "%s %s %s", IS_WALL(move) ? "playwall" : "playmove",
                 qtp_colours[position.mover], qtp_spell_move(move));

    snprintf(offence, sizeof offence, "%s on %s", answer == PEER_REFUSED ? "balked" : "failed",
             qtp_spell_move(move));
    return answer == PEER_AGREED || forfeit(listener, offence);
}

static bool ask_move(Move *move) {
    Peer *peer = &peers[position.mover];
    char reply[sizeof peer->reply];
    char *words[2] = {NULL};
    int count;

    if (peer_ask(peer, "genmove %s", qtp_colours[position.mover]) != PEER_AGREED) {
        return forfeit(position.mover, "gave no move");
    }
    memcpy(reply, peer->reply, sizeof reply);
    count = qtp_split(reply, words, 2);
    *move = count == 1 || count == 2 ? qtp_parse_move(words[0], words[1]) : NO_MOVE;
    return judge_move(*move) == MOVE_LEGAL || forfeit(position.mover, "played an illegal move");
}

static bool play_ply(const Match *match, const Opening *opening) {
    bool is_opening = record.length < match->opening_plies;
    Move move = is_opening ? opening->moves[record.length] : NO_MOVE;

    if (!(is_opening ? tell_move(position.mover, move) : ask_move(&move)) ||
        !tell_move(OPPONENT(position.mover), move)) {
        return false;
    }
    record_add(move);
    return true;
}

static bool has_ended(const Match *match) {
    const char *ending = NULL;

    if (winner() != NOBODY) {
        ending = "goal";
    } else if (game_offers_draw()) {
        ending = "repetition";
    } else if (record.length == match->max_plies) {
        ending = "ply limit";
    }
    if (ending) {
        game.outcome = winner() == NOBODY ? OUTCOME_DRAW : winner();
        snprintf(game.ending, sizeof game.ending, "%s", ending);
    }
    return ending != NULL;
}

void referee_game(const Match *match, unsigned number, const Opening *opening) {
    uint64_t random = (uint64_t)match->seed << 32 | number;

    signal(SIGPIPE, SIG_IGN);
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
    atexit(kill_peers);
    game.number = number;
    for (uint8_t player = RED; player <= BLUE; ++player) {
        game.seeds[player] = 1 + random_below(&random, LARGEST_SEED);
        start_peer(match, player);
    }
    read_start("", AS_GAME);
    while (play_ply(match, opening) && !has_ended(match)) {
    }
    results_save(match, &game);
    peer_stop(&peers[RED]);
    peer_stop(&peers[BLUE]);
}
