package games.yomi.console.text;

/** The languages that every message exists in. */
public enum Language {
    EN,
    JA
}
