package games.yomi.screen;

/** The languages that every message exists in. */
public enum Language {
    EN,
    JA
}
