#include "trainer/knowledge.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *title; /* NULL after the last */
    uint16_t first;
    uint8_t row_length;
} Section;

static const Section table_sections[] = {
    {"Lead", WEIGHTS_LEAD, ROW_LENGTH},
    {"Own distance", WEIGHTS_OWN_DISTANCE, ROW_LENGTH},
    {"Other distance", WEIGHTS_OTHER_DISTANCE, ROW_LENGTH},
    {"Own rank", WEIGHTS_OWN_RANK, RANK_COUNT},
    {"Other rank", WEIGHTS_OTHER_RANK, RANK_COUNT},
    {"Hands", WEIGHTS_HANDS, HAND_SIZES},
    {NULL, WEIGHT_COUNT, 0},
};

static const Section network_sections[] = {
    {"Walls", 0, UNIT_COUNT},
    {"Distance", ROWS_DISTANCE *UNIT_COUNT, UNIT_COUNT},
    {"Rival's distance", ROWS_RIVAL_DISTANCE *UNIT_COUNT, UNIT_COUNT},
    {"Square", ROWS_SQUARE *UNIT_COUNT, UNIT_COUNT},
    {"Exit and rival's hand", ROWS_EXIT *UNIT_COUNT, UNIT_COUNT},
    {"Hand", ROWS_MOVER_HAND *UNIT_COUNT, UNIT_COUNT},
    {"Blank", ROW_BLANK *UNIT_COUNT, UNIT_COUNT},
    {NULL, ROW_COUNT *UNIT_COUNT, 0},
};

void knowledge_take(Knowledge *knowledge) {
    memcpy(knowledge->tables, weights, sizeof knowledge->tables);
    memcpy(knowledge->network, network_weights, sizeof knowledge->network);
}

void knowledge_use(const Knowledge *knowledge) {
    memcpy(weights, knowledge->tables, sizeof knowledge->tables);
    memcpy(network_weights, knowledge->network, sizeof knowledge->network);
}

static void print_array(const char *declarator, const uint8_t *bytes, const Section *section) {
    printf("uint8_t %s = {\n", declarator);
    for (; section->title != NULL; ++section) {
        printf("    /* %s */\n", section->title);
        for (size_t row = section->first; row < section[1].first; row += section->row_length) {
            printf("   ");
            for (size_t i = 0; i < section->row_length; ++i) {
                printf(" %3u,", bytes[row + i]);
            }
            printf("\n");
        }
    }
    printf("};\n");
}

void knowledge_print(const Knowledge *knowledge) {
    printf("/* Made by `make weights`. */\n#include \"quoridor/engine/weights.h\"\n\n"
           "/* clang-format off */\n");
    print_array("weights[WEIGHT_COUNT]", knowledge->tables, table_sections);
    printf("\n/* This segment starts a page. */\n"
           "#ifdef __CC65__\n#pragma data-name(\"NETWORK\")\n#endif\n");
    print_array("network_weights[ROW_COUNT * UNIT_COUNT]", knowledge->network, network_sections);
    printf("/* clang-format on */\n");
}
