import { readPosition } from 'pente-rules/notation';

// Generated positions, each kept because some slip in the tactics changes an answer there.
// prettier-ignore
export const HARD_POSITIONS = [
  ['2b1rb.bry1g1.1u1bwb.gu2r1.ru1g1u.2yg2_g_lwy', { width: 6, height: 6, colors: [ 'white', 'black', 'yellow', 'green', 'red', 'blue' ], lineLength: 4, captureLengths: [], mixedCaptures: false }],
  ['2bbw.1bw1w.1ww1w.5.5_b_cw2', { width: 5, height: 5, lineLength: 4, capturedStonesToWin: 4, powerStones: 2, bonusPoints: [ 'C5', 'D4', 'B2' ] }],
  ['b1b2.p1b1w.wbb2.1w1wb.1w2w_w_pw1', { width: 5, height: 5, lineLength: 4, capturedStonesToWin: 4, powerStones: 2, bonusPoints: [ 'C5', 'D4', 'B2' ] }],
  ['1b3.1w2p.wb1p1.www2.5_b_cw2_pw1b1', { width: 5, height: 5, lineLength: 4, capturedStonesToWin: 4, powerStones: 2, bonusPoints: [ 'C5', 'D4', 'B2' ] }],
  ['wwb.bw1.wbb_w', { width: 3, height: 3, lineLength: 3 }],
  ['5.3w1.2b1b.2w1w.1bbwp_b_cw2b2_pw1', { width: 5, height: 5, lineLength: 4, capturedStonesToWin: 4, powerStones: 2, bonusPoints: [ 'C5', 'D4', 'B2' ] }],
  ['bb1b2.wb2b1.bwwbw1.b5.6.6_w_cb4', { width: 6, height: 6, lineLength: 3, mixedCaptures: false }],
  ['2p2.3b1.pw1wp.bw3.2b2_b_pw0b1', { width: 5, height: 5, lineLength: 4, capturedStonesToWin: 4, powerStones: 2, bonusPoints: [ 'C5', 'D4', 'B2' ] }],
  ['5.b1p1w.pwwb1.pw1b1.1ww1w_w_cw2_pw1b0', { width: 5, height: 5, lineLength: 4, capturedStonesToWin: 4, powerStones: 2, bonusPoints: [ 'C5', 'D4', 'B2' ] }],
  ['6.6.2ru1r.3bbg.4wg.2ry1w_w_cr4', { width: 6, height: 6, colors: [ 'blue', 'black', 'red', 'white', 'yellow', 'green' ], captureLengths: [ 2, 3 ], capturedStonesToWin: 15 }],
  ['wbp1p.wwwb1.3pw.1bp1b.b1b1b_w_pw0b0', { width: 5, height: 5, lineLength: 4, capturedStonesToWin: 4, powerStones: 2, bonusPoints: [ 'C5', 'D4', 'B2' ] }],
  ['w2ww.bw2w.w2b1.wbw2.b1pbp_w_cw2_pb0', { width: 5, height: 5, lineLength: 4, capturedStonesToWin: 4, powerStones: 2, bonusPoints: [ 'C5', 'D4', 'B2' ] }],
  ['5w.1ww2w.6.6.b2bw1.5b_w_cw4b2', { width: 6, height: 6, lineLength: 3, overline: 'ignored', capturedStonesToWin: 6 }],
  ['wwwb2.wbwb2.w1bb2.3b2.2bw2.6_w', { width: 6, height: 6, captureLengths: [ 2, 3 ], capturedStonesToWin: 15, mixedCaptures: false, breakableLines: true, doubleThree: 'forbidden' }],
  ['6.6.6.1b2bw.1bb1wb.1w2wb_w_cw2b4', { width: 6, height: 6, lineLength: 3, mixedCaptures: false, selfCapture: 'poof' }],
  ['1bwwbw.1w1wbw.2w3.b1wbb1.1bb1wb.2wb2_w', { width: 6, height: 6, lineLength: 3, capturedStonesToWin: null }],
  ['bbgub1.ug1bg1.u2u2.r1ubb1.g1ug2.r1bug1_g_lwr', { width: 6, height: 6, colors: [ 'black', 'blue', 'white', 'red', 'green' ], captureLengths: [ 2, 3 ], capturedStonesToWin: 15, mixedCaptures: false }],
  ['1wbw1.w1p1b.1w1pw.2b1w.b4_b_pb0_x', { width: 5, height: 5, lineLength: 4, capturedStonesToWin: 4, powerStones: 2, bonusPoints: [ 'C5', 'D4', 'B2' ] }],
  ['6.6.1rbb1r.2b1r1.2br1b.brr3_b', { width: 6, height: 6, colors: [ 'black', 'red' ], lineLength: 4, captureLengths: [ 2, 3 ], capturedStonesToWin: 15, mixedCaptures: false, breakableLines: true }],
  ['w5.b5.6.6.6.5w_b', { width: 6, height: 6, lineLength: 3, overline: 'ignored' }],
].map(([line, rules]) => readPosition(line, rules));
