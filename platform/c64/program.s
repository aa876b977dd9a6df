; program.h. Only the title starts another program, so this is part of its mode.

        .include "c64.inc"
        .include "hardware.inc"
        .include "files.inc"

        .export _program_start, _program_controls
        .import find_program_file, name_program_file, open_named, _file_close, name_length
        .importzp ptr2

name            = ptr2
KERNAL_NMI      = $0318
RESET_VECTOR    = $FFFC
BASIC_START     = $0801
UNPACKER        = 2061          ; see boot/unpack.s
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
        lda #DATA               ; LOAD leaves nothing to return to, so first see that it can work
        jsr open_named
        jsr _file_close
        beq load
        rts
load:   lda name
        ldx name + 1
        jsr find_program_file
        lda name_length
        jsr name_program_file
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
.proc leave_by_drive
        lda #MAP_ROMS
        sta CPU_PORT
        lda #0
        ldx #<BASIC_START
        ldy #>BASIC_START
        jsr LOAD
        bcs reset
        jsr READST
        and #<~END_OF_FILE
        bne reset
        jmp UNPACKER
reset:  jmp (RESET_VECTOR)
.endproc

restore_while_loading:
        rti

LEAVER_SIZE     = * - LEAVER
        .reloc
