/* Logistic regression of the tables: alone, and then as a part of the network's fit. */
#ifndef TRAINER_FIT_TABLES_H
#define TRAINER_FIT_TABLES_H

#include "trainer/samples.h"

/* Fits them alone. Returns their mean squared error on the unseen samples. */
float fit_tables(const Samples *samples);

/* What they make of a sample, in points above even. */
float table_score(const Sample *sample);

/* Adds a sample's error, in chance, to the batch; ends the batch. */
void blame_tables(const Sample *sample, float error);
void step_tables(float rate);

/* Rounds them, and overwrites `weights`. */
void round_tables(void);

#endif
