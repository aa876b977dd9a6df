#include "quoridor/engine/line.h"

/* In the zero page, as line.h promises. The formatter would split the pragma's name. */
// clang-format off
#ifdef __CC65__
#pragma bss-name(push, "ZEROPAGE")
#endif
uint8_t ply;
#ifdef __CC65__
#pragma bss-name(pop)
#endif
// clang-format on

uint8_t own_distance[PLY_COUNT];
uint8_t other_distance[PLY_COUNT];
uint8_t own_trail[PLY_COUNT];
uint8_t other_trail[PLY_COUNT];
uint8_t own_exit[PLY_COUNT];
uint8_t other_exit[PLY_COUNT];
uint8_t node_depth[PLY_COUNT];
uint8_t node_alpha[PLY_COUNT];
Move node_move[PLY_COUNT];
Move node_step[PLY_COUNT];
