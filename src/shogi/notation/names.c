#include "shogi/notation/names.h"

const char *const kind_names[KIND_LIMIT] = {"",
                                            "pawn",
                                            "lance",
                                            "knight",
                                            "silver",
                                            "bishop",
                                            "rook",
                                            "gold",
                                            "king",
                                            "promoted pawn",
                                            "promoted lance",
                                            "promoted knight",
                                            "promoted silver",
                                            "horse",
                                            "dragon"};
