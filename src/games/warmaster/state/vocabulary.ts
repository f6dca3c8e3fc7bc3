/** The words of a Warmaster position. */
import { MILLIMETRE } from "../../../core/box.js";

export const CM = 10 * MILLIMETRE;
/** Edges this close are touching, and may overlap by `SLACK`. Both absorb the rounding of positions. */
export const TOUCHING = 20;
export const SLACK = 6;
/** The radius of a character's base. */
export const TOKEN = 1.25 * CM;

/** An index into `Game.units`. */
export type UnitId = number;
export const NONE = -1;

/** A brigade of four, and two more of the troops that do not count toward its size. */
export const MOST_IN_GROUP = 6;
/** Three, and one that is attached. */
export const MOST_STANDS = 4;
export const MOST_PIECES = 40;
export const MARKERS = 4;

export const enum Presence {
  /** It has yet to be deployed, or to be raised. */
  Waiting,
  Standing,
  /** It has left the table, and may come back. */
  Away,
  /** It may be ordered on to the table. */
  Reserve,
  Lost,
  /** A wagon that has got away. */
  Safe,
}

export const enum Phase {
  Deployment,
  Command,
  Shooting,
  Combat,
}

/** What the engine does next, once nobody has a question to answer. */
export const enum Step {
  Scouting,
  Deployment,
  BeginTurn,
  Initiative,
  HomeBack,
  Orders,
  OrderFailed,
  Moving,
  Characters,
  BeginShooting,
  Shooting,
  Casting,
  DriveBacks,
  Powers,
  PickFight,
  Round,
  Aftermath,
  EndTurn,
  Over,
}

export const enum Question {
  None,
  Scout,
  Deploy,
  Initiative,
  HomeBack,
  Order,
  Retake,
  Move,
  Characters,
  Shoot,
  Dispel,
  Rage,
  Teleport,
  Powers,
  Fight,
  Aftermath,
  FallBack,
}

/** What the group in hand may do. */
export const enum Licence {
  Full,
  /** Half pace, and no charge. */
  Cautious,
  /** The same, and no change of formation. */
  Drifting,
  /** A full move by a spell, with no supporting charge. */
  Enchanted,
}

/** What is so of a unit. */
export const enum Mark {
  /** Its stands fill its hull. */
  Solid = 1 << 0,
  Regular = 1 << 1,
  /** Its last stand is the attached one. */
  Attached = 1 << 2,
  Confused = 1 << 3,
  /** It takes no more orders in this turn; or, for a character, gives none. */
  Halted = 1 << 4,
  /** It has a move to make. */
  Moving = 1 << 5,
  /** It did nothing with its last order. */
  Idle = 1 << 6,
  OnRoad = 1 << 7,
  Charged = 1 << 8,
  /** It charged a flank, a rear or an irregular formation, so it may pursue faster troops. */
  Outflanking = 1 << 9,
  /** It has charged, pursued or retreated, so it has no cover until it is out of combat. */
  Exposed = 1 << 10,
  Fighting = 1 << 11,
  Retreated = 1 << 12,
  /** It has yet to say what it does after a round. */
  Deciding = 1 << 13,
  Advanced = 1 << 14,
  /** Its engagement is fought next. */
  Pressing = 1 << 15,
  /** It has shot, or the character has moved or cast, in this phase. */
  Acted = 1 << 16,
  Weird = 1 << 17,
  Doomed = 1 << 18,
  /** It ignores terror for this Combat phase, or until its next turn. */
  Sworn = 1 << 19,
  Heartened = 1 << 20,
  /** A sorcerer whose anger hangs over the enemy's orders. */
  Angry = 1 << 21,
  /** For this turn: it neither shoots nor fights; it does not shoot; it shoots twice over; it has double Attacks; it holds if it wins. */
  Stunned = 1 << 22,
  Silenced = 1 << 23,
  Overloaded = 1 << 24,
  Berserk = 1 << 25,
  Heedless = 1 << 26,
  /** It is scouting; or, for a moment, it is taken to be out of a friend's way. */
  Aside = 1 << 27,
  /** Its Banner of Steadfastness has stopped a hit in this turn. */
  Shielded = 1 << 28,
  /** It has fought in this phase. */
  Blooded = 1 << 29,
  /** Its last retreat began in a village, so any troops may pursue it. */
  Cornered = 1 << 30,
}

/** What has happened to a unit for good. */
export const enum Scar {
  Hurt = 1 << 0,
  Immobile = 1 << 1,
  Choked = 1 << 2,
  Spellbound = 1 << 3,
  /** Its first engagement is over. */
  Veteran = 1 << 4,
  /** Its magic item is used up, and so is its own power that works once. */
  ItemSpent = 1 << 5,
  PowerSpent = 1 << 6,
  /** A wagon that was destroyed in combat, and one that was then looted. */
  Wrecked = 1 << 7,
  Looted = 1 << 8,
}

export const enum Cause {
  Shooting,
  Magic,
  Combat,
  Rout,
  Other,
}

export const CAUSE_NAMES = ["shooting", "magic", "combat", "rout", "other"] as const;

export const enum Cover {
  None,
  Defended,
  Fortified,
}
