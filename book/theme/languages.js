// Highlighting for the languages that mdBook's highlight.js lacks.
(() => {
    const NUMBER = { className: "number", begin: /\b(0x[\da-fA-F]+|\d+[KM]?)\b/ };
    const SHARED = [hljs.C_BLOCK_COMMENT_MODE, hljs.QUOTE_STRING_MODE];

    const LANGUAGES = {
        ld: {
            keywords: {
                $pattern: /[\w.]+/,
                keyword:
                    "MEMORY SECTIONS ENTRY INCLUDE EXTERN PROVIDE PROVIDE_HIDDEN ASSERT KEEP AT " +
                    "NOLOAD FILL PHDRS INSERT AFTER BEFORE REGION_ALIAS DISCARD COMMON",
                built_in:
                    "ORIGIN LENGTH ALIGN ADDR LOADADDR SIZEOF DEFINED MAX MIN SORT SORT_BY_NAME " +
                    "SORT_BY_ALIGNMENT EXCLUDE_FILE BYTE SHORT LONG QUAD",
            },
            contains: [...SHARED, { className: "string", begin: /\B\.[A-Za-z_][\w.*]*/ }, NUMBER],
        },
        // GNU assembler syntax, for Arm and RISC-V alike.
        asm: {
            contains: [
                ...SHARED,
                hljs.C_LINE_COMMENT_MODE,
                hljs.COMMENT(/(^|\s)[@#](\s|$)/, /$/),
                { className: "meta", begin: /^#\w+/ },
                { className: "title", begin: /^[\w.$]+:/ },
                { className: "meta", begin: /^[ \t]*\.\w+/ },
                { className: "keyword", begin: /^[ \t]+[a-z][\w.]*/ },
                {
                    className: "built_in",
                    begin: /\b([rxast]\d{1,2}|f[ast]\d{1,2}|sp|lr|pc|ip|fp|ra|gp|tp|zero)\b/,
                },
                NUMBER,
            ],
        },
        cmake: {
            contains: [
                hljs.HASH_COMMENT_MODE,
                hljs.QUOTE_STRING_MODE,
                { className: "keyword", begin: /\b\w+(?=\()/ },
                { className: "variable", begin: /\$\{\w+\}/ },
            ],
        },
    };

    for (const [name, grammar] of Object.entries(LANGUAGES)) {
        hljs.registerLanguage(name, () => grammar);
        document.querySelectorAll(`code.language-${name}`).forEach(hljs.highlightBlock);
    }

    // Lines break between words, never at the dash of a flag.
    for (const code of document.querySelectorAll("main :not(pre, a) > code")) {
        code.classList.toggle("word", !code.textContent.includes(" "));
    }
    for (const command of document.querySelectorAll("code.command")) {
        const words = command.textContent.trimEnd().split(/(\s+)/);
        command.replaceChildren(...words.map((word) => {
            if (!word.trim()) return word;
            const span = document.createElement("span");
            span.className = "word";
            span.textContent = word;
            return span;
        }));
    }
})();
