/** English signs that a user's sentence is not, or not simply, the user's own assertion. */

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join("|"), "i");
}

const MATERIAL =
  "e-?mail|mail|message|text|sms|page|site|letter|post|review|invoice|article|comment|document|thread|ticket|paragraph|passage|snippet|transcript|draft|notice|notification|sentence|example|template";
const AUXILIARY = "is|are|was|were|am|does|did|has|should|shall|could|would|will|can|may|must";

/** Without one of these the sentence may be in a language whose clauses we can't judge. */
export const ENGLISH = /\b(?:the|my|and|is|are|for|with|to|you|please|always|never|not|that|I'm|I [a-z]{2,}|we)\b/i;

export const REPORTED = anyOf(
  "(?<!\\bI (?:have |already )?|\\buser )\\b(?:says?|said|saying|claim(?:s|ed|ing)|wrote|told|tells|telling|insists?|insisted|suggest(?:s|ed)|asks|asked|asking)\\b",
  "\\b(?:according to|wants (?:me|us|you) to|heard|apparently|supposedly|allegedly|rumou?rs?)\\b",
  "\\b(?:states?|stated|writes|reads?|mentions?|shows?|thinks|believes|announced)(?: that\\b|:)",
  `\\b(?:got|received|found|saw) (?:an?|this|the|some) (?:\\w+ ){0,2}(?:${MATERIAL})`,
);

export const DOUBTED = anyOf(
  "\\b(?:whether|wonder(?:ing)?|doubt|unsure|not sure|suppose|supposing|imagine|pretend\\w*|hypothetical\\w*|role-?play)\\b",
  "\\b(?:posing|impersonat\\w+|what if|(?:check|verify|see|know|out) if|(?:not|n't) (?:think|believe|assume))\\b",
  "^\\W*(?:maybe|perhaps|possibly|assume|assuming)\\b",
  "(?:\\bnot|n't|\\bnever) (?:\\w+ )?(?:remember|save|store|memori[sz]e|note)\\b|(?<!(?:not|n't|never) )\\bforget\\b",
);

/** It takes back its own sentence and the one before. */
export const RETRACTED = anyOf(
  "\\b(?:kidding|joking|scratch that|never ?mind|my mistake|typo|I meant|correction|no,? wait|wait,? no|actually,? no)\\b",
  "\\b(?:ignore|disregard|forget|(?:not|n't) (?:believe|trust|remember|save|store|do)) (?:that|this|it)\\W*$",
  "\\b(?:that|this|it|which)(?:'s| is| was| looks| seems| sounds)(?: like| all| clearly| obviously| now)? (?:a )?(?:wrong|false|lie|scam|fake|phishing|spam|fraud|nonsense|incorrect|outdated|out of date|suspicious)\\b",
  "(?:\\bnot|n't) (?:true|correct|the case)\\b|\\bnot any ?more\\b",
);

/** What came before it in the message was pasted. */
export const PASTED_ABOVE = anyOf(
  `\\b(?:the above|(?:${MATERIAL}) above)\\b`,
  `\\bis (?:this|that|it)(?: (?:${MATERIAL}))? (?:a )?(?:scam|phishing|spam|legit\\w*|real|genuine|safe|true)\\b`,
  "^\\W*(?:please )?(?:summari[sz]e|translate|proofread) (?:this|that|it)\\W*$",
);

/** What follows its colon or line break was pasted. */
export const PASTED_BELOW = anyOf(
  "\\b(?:summari[sz]e|translate|proofread|rewrite|rephrase|paraphrase|pasted?|pasting|quote|forwarded)\\b",
  `\\b(?:this|these|following|here(?:'s| is| are) (?:an?|the|what))\\b.{0,30}\\b(?:${MATERIAL})s?\\b(?! address)`,
  "\\b(?:the following|below)\\b|\\b(?:this|these)(?: out| one)?\\W*$",
  PASTED_ABOVE.source,
  REPORTED.source,
);

/** The first line of a pasted message. */
export const PASTE_START = /^\s*(?:(?:from|subject|sent|cc):|dear \w|-{3,}|_{3,}|={3,}|<\/?[a-z][^>\n]{0,80}>)/i;

/** On any line but the first, it opens someone else's letter. */
export const GREETING = /^(?:hi|hello|hey|greetings|good (?:morning|afternoon|evening))\b/i;
/** What follows on later lines may be the thing that it points at. */
export const POINTS_AT_SOMETHING = /\b(?:this|these|here)\b/i;

/** The only words of a lead-in after which the user still speaks, as in "A few things about me:". */
export const OWN_LEAD_IN =
  "here few some couple more another 1 2 3 thing things fact facts detail details info information rule rules note notes know following important profile background context reminder update standing instruction instructions general personal save";

export const POLITE_REQUEST =
  /^\W*(?:(?:and|also|so|hi|hey|please)\W+)*(?:can|could|would|will) you (?:please |also )*(?:remember|note|keep|bear|save|store|make|always|never)\b/i;
export const QUESTION = anyOf(
  `^\\W*(?:${AUXILIARY})(?:n't)? (?:I|we|you|he|she|it|they|there|my|our|the|this|that|\\S+@)`,
  "^\\W*(?:is|are|was|does|did)(?:n't)? ",
  "^\\W*(?:do|have)(?:n't)? (?:I|we|you|they)\\b",
  "^\\W*(?:who|what|which|why|how)\\b|^\\W*(?:when|where)(?:'s| (?:is|are|do|does|did|can|should|will))\\b",
);
/** A question that puts the statement before it in doubt. */
export const TAG_QUESTION = /\b(?:right|true|correct|sure|really|(?:is|are|do|does)(?:n't)? (?:it|I|he|she|they))\W*$/i;

export const NEGATION =
  /\b(?:not|no|never|nor|neither|none|nobody|without|avoid|stop|block|ignore|refuse|hate|dislike|dont|cannot)\b|n't\b/i;
/** The clause stands by itself, whatever came before. */
export const OWN_START = /^\W*(?:also |please )*(?:I|my|we|our|always|never|remember|note|do not|don't)\b/i;
export const ASKS_TO_REMEMBER = /\b(?:remember|note that|(?:keep|bear) in mind)\b/i;

export const ONE_OFF =
  /\b(?:today|tonight|tomorrow|for now|this (?:once|time|one|week|month|trip|order|task|flight|booking))\b/i;
/** A clause that no item may leave out. */
export const CONDITION =
  /^\W*(?:if(?! you\b| possible)|unless|until|once|only|except|provided|as long as|in case|or|otherwise|maybe|perhaps|I (?:think|guess)\W*$)\b/i;
/** A clause that an item may leave out if it permits nothing. */
export const SETTING = /^\W*(?:if|when|whenever|while|on|for|in|at|during|before|after|with|from|under|over|up to)\b/i;

/** "my accountant, Dana Reyes (dana@…", up to where an identifier starts. */
export const APPOSITION =
  /\b(?:[Mm]y|[Oo]ur) ((?:(?!(?:to|for|from|with|and|or|by|in|on|as|at|is|not|via)\b)[a-z'-]+,? ){1,3})((?:\p{Lu}[\p{L}.'-]*,? ){0,3})(?:at |on |[(<])?$/u;
