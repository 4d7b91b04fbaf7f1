// The expressions of claims and definitions. Alternatives are listed from the tightest binding to the loosest.
grammar Formula;

formula : expression EOF ;

expression
  : term (relations+=('<' | '<=' | '==' | '!=' | '>=' | '>') term)*             # comparison
  | 'not' expression                                                            # not
  | expression connective='and' expression                                      # logic
  | expression connective='or' expression                                       # logic
  | <assoc=right> expression connective='implies' expression                    # logic
  | expression connective='iff' expression                                      # logic
  | 'if' expression 'then' expression 'else' expression                         # conditional
  ;

term
  : NUMBER                                                                      # number
  | ('true' | 'false')                                                          # truth
  | NAME '(' (head+=argument (',' head+=argument)*)?
    (arrow='->' body+=argument (',' body+=argument)*)? ')'                      # call
  | NAME                                                                        # name
  | '(' expression ')'                                                          # group
  | term '[' expression ']'                                                     # entry
  | term '.' NAME                                                               # member
  | '-' term                                                                    # negation
  | term operator=('*' | '/') term                                              # arithmetic
  | term operator=('+' | '-') term                                              # arithmetic
  ;

argument : (NAME '=')? value=expression ('in' range=expression)? ;

NUMBER : (DIGITS ('.' DIGITS)? | '.' DIGITS) ([eE] [+-]? DIGITS)? ;
NAME : [\p{L}_] [\p{L}\p{N}_]* ;
SPACE : [ \t\r\n]+ -> skip ;
// The parser reports this, so that every syntax error has one form.
STRAY : . ;
fragment DIGITS : [0-9]+ ;
