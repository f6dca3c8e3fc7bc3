/** Where everything lies in the one array that is a position. Only this folder knows it. */

export const enum Header {
  ToMove,
  Question,
  AskedAbout,
  Turn,
  Active,
  FirstPlayer,
  Phase,
  TableSeed,
  Mover,
  MoveSpent,
  MoveTravelled,
  MoveLegs,
  LastDeclarer,
  CombatMargin,
  Charges,
  CombatRounds,
  BodyCount,
  ContactCount,
  StackDepth,
  PanicPending,
  EnchantmentCount,
  /** A hash of all that decides which variant of each troop is in force. */
  Garb,
  PowersDue,
  SpellsCast,
  Combats,
  /** A word for each `Loss`. */
  Losses,
  /** The frames follow. */
  Stack = 32,
}

export const enum Frame {
  Procedure,
  Step,
  First,
  Second,
  Words,
}

export const MAX_FRAMES = 16;

/** Some words keep the id of a body, plus one, in nine bits. */
export const MAX_BODIES = 511;

/** Footprints are a table of their own, since every collision test runs down them. */
export const enum Body {
  X,
  Y,
  Facing,
  HalfWidth,
  HalfDepth,
  Radius,
  Presence,
  TerrainKind,
  Words,
  /** Where the table starts: after the header and the stack. */
  Start = 96,
}

export const enum Unit {
  Status,
  Marks,
  Models,
  Wounds,
  Files,
  Size,
  Host,
  NextMember,
  Target,
  SecondTarget,
  ChargedFace,
  Roll,
  Foes,
  SizeAtPhaseStart,
  Weapon,
  WorstFoe,
  WorstLoss,
  RoutedBy,
  DamageDealt,
  Words,
}

export const enum Contact {
  First,
  Second,
  FirstFace,
  SecondFace,
  Words,
}

/** Units in contact form a flat two-sided graph, which has fewer than two edges for each unit. */
export const CONTACTS_PER_UNIT = 2;
