; program.h. Only the title starts another program, so this is part of its mode.

        .include "c64.inc"
        .include "hardware.inc"
        .include "files.inc"

        .export _program_start, _program_controls
        .import find_program_file, name_program_file, open_named, _file_close, name_length
        .import try_fast_load
        .importzp ptr3

name            = ptr3
KERNAL_NMI      = $0318
RESET_VECTOR    = $FFFC
BASIC_START     = $0801
STARTER_PAGES   = 5             ; see boot/starter.cfg
LANDING         = $E000         ; the variables, which the fast loader has no need of
LEAVER          = $0334         ; the far end of the C stack, which no program is loaded over

        .segment "TITLE"

_program_controls:
        .asciiz "Joystick or keyboard"

; uint8_t program_start(const char *name);
.proc _program_start
        sta name
        stx name + 1
        jsr find_program_file
        ldy #LEAVER_SIZE
install:
        lda leaver - 1,y
        sta LEAVER - 1,y
        dey
        bne install
        bcs from_drive
        jmp leave_by_cartridge

from_drive:
        lda name_length
        jsr name_program_file
        lda #<LANDING
        sta LOAD_END
        lda #>LANDING
        sta LOAD_END + 1
        lda #>LANDING + STARTER_PAGES - 1
        jsr try_fast_load
        bcc fetched
        bne load                ; the variables are spoilt, so there is no going back

        lda #DATA               ; nor after LOAD, so first see that it can work
        jsr open_named
        jsr _file_close
        beq name_again
        rts
name_again:
        lda name
        ldx name + 1
        jsr find_program_file
        lda name_length
        jsr name_program_file
load:   sec
fetched:
        lda #<restore_while_loading
        sta KERNAL_NMI
        lda #>restore_while_loading
        sta KERNAL_NMI + 1
        jmp leave_by_drive
.endproc

leaver:
        .org LEAVER

leave_by_cartridge:
        sei
        lda #0
        sta CARTRIDGE_BANK
        lda #MAP_ROMS
        sta CPU_PORT
        jmp CARTRIDGE_RUN

; The screen lies above any program's file, so it goes on saying what is being loaded.
; In: C clear if the file is at LANDING already.
.proc leave_by_drive
        ldx #0
        bcs load
        ldy #STARTER_PAGES
from:   lda LANDING,x
to:     sta BASIC_START,x
        inx
        bne from
        inc from + 2
        inc to + 2
        dey
        bne from
load:   lda #MAP_ROMS
        sta CPU_PORT
        bcc start
        txa
        sta KERNAL_STATUS
        ldx #<BASIC_START
        ldy #>BASIC_START
        jsr LOAD
        bcs reset
        lda KERNAL_STATUS
        and #<~END_OF_FILE
        bne reset
start:  jmp STARTER
reset:  jmp (RESET_VECTOR)
.endproc

restore_while_loading:
        rti

LEAVER_SIZE     = * - LEAVER
        .reloc
