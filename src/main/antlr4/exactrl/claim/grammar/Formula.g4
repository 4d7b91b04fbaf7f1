// The expressions of a claim. Alternatives are listed from the tightest binding to the loosest.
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
  | binder=NAME '(' bound=NAME ('in' range=NAME)? '->' expression ')'           # binding
  | NAME '(' (argument (',' argument)*)? ')'                                    # call
  | NAME                                                                        # name
  | '(' expression ')'                                                          # group
  | term '[' expression ']'                                                     # entry
  | term '.' NAME                                                               # member
  | '-' term                                                                    # negation
  | term operator=('*' | '/') term                                              # arithmetic
  | term operator=('+' | '-') term                                              # arithmetic
  ;

argument : (NAME '=')? expression ;

NUMBER : (DIGITS ('.' DIGITS)? | '.' DIGITS) ([eE] [+-]? DIGITS)? ;
NAME : [\p{L}_] [\p{L}\p{N}_]* ;
SPACE : [ \t\r\n]+ -> skip ;
// The parser reports this, so that every syntax error has one form.
STRAY : . ;
fragment DIGITS : [0-9]+ ;
