; platform/sound.h on the SID: plain waveforms and no filter, so that the 6581 and 8580 agree.
; An effect is a short part like a tune's, played on the third voice.

        .include "c64.inc"

        .export _sid_start, _sid_frame, _sid_silence
        .export _sound_play, _sound_tune, _sound_stop, _sound_muted
        .import popax, frame_rate

; A voice is known by the offset of its registers, which also indexes its variables.
VOICE_SIZE      = 7
MELODY          = 0
BASS            = VOICE_SIZE
EFFECT          = 2 * VOICE_SIZE

GATE            = $01
TRIANGLE        = $10
SAWTOOTH        = $20
PULSE           = $40
NOISE           = $80
LOUDNESS        = 15
REST            = 0
END             = $FF
PAST_TOP        = 83            ; an octave above the first entry of `frequencies`

        .segment "EXTZP": zeropage
note:           .res 2

        .bss
voices:         .res 3 * VOICE_SIZE
next_low        = voices        ; the next note
next_high       = voices + 1
frames_left     = voices + 2    ; 0 while the voice is idle
waveform        = voices + 3
_sound_muted:   .res 1
sixth:          .res 1

        .rodata
; Pitches 71 to 82, B to A sharp, for a PAL clock. NTSC plays them 4% sharp.
.define FREQUENCIES 33640, 35641, 37760, 40005, 42384, 44904, 47574, 50403, 53401, 56576, 59940, 63504
frequencies_low:  .lobytes FREQUENCIES
frequencies_high: .hibytes FREQUENCIES

; Each effect: waveform, attack and decay, then its notes.
effects:
tick:    .byte TRIANGLE, $02, 67, 3, END
step:    .byte TRIANGLE, $05, 43, 3, 50, 5, END
jump:    .byte TRIANGLE, $06, 43, 3, 50, 3, 55, 3, 62, 6, END
wall:    .byte NOISE, $06, 50, 4, 31, 8, END
refusal: .byte SAWTOOTH, $09, 17, 6, 12, 11, END
win:     .byte PULSE, $0A, 43, 6, 48, 6, 52, 6, 55, 12, 52, 6, 55, 6, 60, 40, END
loss:    .byte TRIANGLE, $0B, 43, 14, 42, 14, 39, 14, 36, 45, END

effect_offsets:                 ; by SOUND_
        .byte tick - effects, step - effects, jump - effects
        .byte wall - effects, refusal - effects, win - effects, loss - effects

        .code

; Clobbers A and X.
.proc _sid_start
        lda #0
        ldx #SID_Amp - SID
clear:  sta SID,x
        dex
        bpl clear
        lda #$06                ; a pulse that is high for three eighths of the time
        sta SID_PB1Hi + MELODY
        sta SID_PB1Hi + EFFECT
        lda #$09
        sta SID_AD1 + MELODY
        sta SID_AD1 + BASS
        lda #$58
        sta SID_SUR1 + MELODY
        lda #$A6
        sta SID_SUR1 + BASS
        lda #PULSE
        sta waveform + MELODY
        lda #TRIANGLE
        sta waveform + BASS
        lda #LOUDNESS
        sta SID_Amp
.endproc                        ; falls through

; void sound_stop(void);
; Clobbers A and X.
_sid_silence:
.proc _sound_stop
        ldx #MELODY
        jsr stop_voice
        ldx #BASS
        jsr stop_voice
        ldx #EFFECT
.endproc                        ; falls through

; In: X = voice. Clobbers A.
.proc stop_voice
        lda #0
        sta frames_left,x
.endproc                        ; falls through

; In: X = voice. Clobbers A.
.proc release
        lda waveform,x
        sta SID_Ctl1,x
        rts
.endproc

; void sound_play(uint8_t effect);
; Clobbers A, X and Y.
.proc _sound_play
        tay
        ldx #EFFECT
        jsr stop_voice
        lda effect_offsets,y
        tay
        lda effects,y
        sta waveform + EFFECT
        lda effects + 1,y
        sta SID_AD1 + EFFECT
        tya
        clc
        adc #<(effects + 2)
        ldy #>(effects + 2)
        bcc start_voice
        iny
.endproc                        ; falls through

; In: X = an idle voice, A and Y = the low and high byte of its part. Clobbers A.
.proc start_voice
        sta next_low,x
        tya
        sta next_high,x
        inc frames_left,x
        rts
.endproc

; void sound_tune(const uint8_t *melody, const uint8_t *bass);
; Clobbers A, X and Y.
.proc _sound_tune
        php
        sei                     ; both parts start in the same frame
        pha
        txa
        tay
        jsr _sound_stop
        pla
        ldx #BASS
        jsr start_voice
        jsr popax
        pha
        txa
        tay
        pla
        ldx #MELODY
        jsr start_voice
        plp
        rts
.endproc

; Called from the frame interrupt. Clobbers A, X and Y.
.proc _sid_frame
        lda frames_left + MELODY
        ora frames_left + BASS
        ora frames_left + EFFECT
        beq done
        lda frame_rate
        cmp #50
        beq play
        dec sixth               ; at 60 Hz, every sixth frame is left out
        bpl play
        lda #5
        sta sixth
done:   rts
play:   ldx #MELODY
        jsr step_voice
        ldx #BASS
        jsr step_voice
        ldx #EFFECT
.endproc                        ; falls through

; In: X = voice. Clobbers A and Y.
.proc step_voice
        lda frames_left,x
        beq done
        dec frames_left,x
        beq next_note
        cmp #2
        bne done
        jmp release             ; a frame early, so that the next note has an attack
done:   rts

next_note:
        lda next_low,x
        sta note
        clc
        adc #2
        sta next_low,x
        lda next_high,x
        sta note + 1
        adc #0
        sta next_high,x
        ldy #0
        lda (note),y
        cmp #END
        beq done
        pha
        iny
        lda (note),y
        sta frames_left,x
        pla
        beq done                ; REST
        ldy _sound_muted
        bne done
.endproc                        ; falls through

; In: X = voice, A = pitch, Y = 0. Clobbers A, Y and note.
.proc strike
raise:  iny                     ; counts the octaves up to the table
        clc
        adc #12
        cmp #PAST_TOP
        bcc raise
        sty note + 1
        tay
        lda frequencies_low - PAST_TOP,y
        sta note
        lda frequencies_high - PAST_TOP,y
        ldy note + 1
lower:  dey
        beq sound
        lsr
        ror note
        jmp lower
sound:  sta SID_S1Hi,x
        lda note
        sta SID_S1Lo,x
        lda waveform,x
        ora #GATE
        sta SID_Ctl1,x
        rts
.endproc
