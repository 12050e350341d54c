import type { ReactNode } from 'react';
import { PIECE_SETS } from '../../shared/owner/settings';
import { Disc } from '../board/Disc';
import { Choice } from '../ui/Choice';
import { changeSettings, useSetting, useStrings } from '../ui/settings';

export function PieceSetChoice(): ReactNode {
  const text = useStrings().settings;
  return (
    <Choice
      className="piece-sets"
      label={text.pieces}
      value={useSetting('pieces')}
      options={PIECE_SETS}
      show={(set) => (
        <>
          <Disc side="red" role="horse" set={set} />
          {text.pieceSets[set]}
        </>
      )}
      onChange={(pieces) => changeSettings({ pieces })}
    />
  );
}
